sources += files(
  'bond_panels.c',
  'camp.c',
  'campaign_screen.c',
  'finale.c',
  'journey.c',
  'new_campaign.c',
  'scenery.c',
  'setback.c',
  'story.c',
  'talent_dialog.c',
  'victory.c',
  'victory_cards.c',
)
