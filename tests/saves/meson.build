sources = sample_campaign + files(
  '../cli/shell.c',
  'damage_test.c',
  'peek_test.c',
  'replay_test.c',
  'sample_test.c',
  'save_file_test.c',
  'snapshot_test.c',
)
needs = layer['match']
