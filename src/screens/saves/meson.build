sources += files('loading.c', 'replay_list.c', 'save_list.c', 'save_picture.c')
