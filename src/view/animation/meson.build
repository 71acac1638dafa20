sources += files(
  'banner.c',
  'cue.c',
  'cue_board.c',
  'cue_fight.c',
  'flourish.c',
  'show.c',
  'stage.c',
)
