sources = files('match_test.c', 'program_test.c', 'skirmish.c', 'teams_test.c', 'tournament_test.c')
needs = [layer['match'], shell_support]
