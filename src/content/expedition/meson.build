sources += files('data_read.c', 'encounter_read.c', 'group_read.c')
