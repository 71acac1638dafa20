sources += files(
  'camp_briefing.c',
  'camp_dialogs.c',
  'camp_hero.c',
  'camp_items.c',
  'camp_moves.c',
  'camp_squads.c',
)
