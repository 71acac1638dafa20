sources = files('bundled.c', 'campaign_test.c', 'maps_test.c', 'mod_test.c', 'perks_test.c',
  'rules_test.c', 'stars_test.c')
needs = [layer['match'], zlib]
