sources += files(
  'camp.c',
  'campaign_screen.c',
  'finale.c',
  'journey.c',
  'new_campaign.c',
  'scenery.c',
  'setback.c',
  'story.c',
  'victory.c',
)
