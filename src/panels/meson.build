sources += files(
  'fighter_kit.c',
  'fighter_sheet.c',
  'file_picker.c',
  'hud.c',
  'journey_map.c',
  'list_dialog.c',
  'mod_offer.c',
  'opponent_picker.c',
  'page.c',
  'random_map.c',
  'saving.c',
  'scenery.c',
  'sides.c',
  'squad_picker.c',
  'story_stage.c',
  'talent_card.c',
  'transfer.c',
  'transport.c',
)

subdir('battle')
subdir('camp')
