sources = files(
  'bringing_test.c',
  'camp_test.c',
  'campaign_flow_test.c',
  'gamepad_test.c',
  'journey_test.c',
  'layout_test.c',
  'player.c',
  'save_screens_test.c',
  'team_test.c',
)
needs = [ui_support, virtual_pad]
