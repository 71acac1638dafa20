# The fuzzer links these too.
wording_sources = files(
  'beat.c',
  'describe.c',
  'describe_board.c',
  'describe_boss.c',
  'describe_terrain.c',
  'describe_trait.c',
  'narrate.c',
  'narrate_board.c',
  'narrate_tiles.c',
  'narrate_trigger.c',
  'star_words.c',
  'wording.c',
)
sources += wording_sources
