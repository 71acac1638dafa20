sources += files(
  'ballista_screen.c',
  'high_scores.c',
  'lock_history.c',
  'lock_letters.c',
  'lock_panel.c',
  'lock_screen.c',
  'puzzle_frame.c',
  'range.c',
  'range_scene.c',
  'yard_drills.c',
  'yard_screen.c',
)
