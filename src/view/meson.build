subdir('text')
subdir('art')
subdir('map')
subdir('animation')
