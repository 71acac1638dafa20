campaign_trial = files('trial.c')
sources = campaign_trial + files(
  'campaign_file_test.c',
  'muster_test.c',
  'party_test.c',
  'spoils_test.c',
  'whole_campaign_test.c',
)
needs = layer['content']
