sources += files('campaign.c', 'flags.c', 'hero.c', 'muster.c', 'party.c', 'progress.c', 'roads.c', 'spoils.c')
