sources += files('campaign.c', 'hero.c', 'muster.c', 'party.c', 'progress.c', 'spoils.c')
