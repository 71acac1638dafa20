sources = campaign_trial + files(
  'damage_test.c',
  'replay_test.c',
  'save_file_test.c',
  'snapshot_test.c',
)
needs = layer['content']
