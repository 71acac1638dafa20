sample_campaign = files('sample_campaign.c')
sources = sample_campaign + files(
  'bonds_test.c',
  'campaign_file_test.c',
  'consequences_test.c',
  'deeds_test.c',
  'experience_test.c',
  'muster_test.c',
  'old_saves_test.c',
  'party_test.c',
  'roads_test.c',
  'sickbay_test.c',
  'spoils_test.c',
  'talents_test.c',
  'whole_campaign_test.c',
)
needs = layer['match']
