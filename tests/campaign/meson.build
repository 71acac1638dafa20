sample_campaign = files('sample_campaign.c')
sources = sample_campaign + files(
  'campaign_file_test.c',
  'muster_test.c',
  'party_test.c',
  'roads_test.c',
  'spoils_test.c',
  'whole_campaign_test.c',
)
needs = layer['match']
