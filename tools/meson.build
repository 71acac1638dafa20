subdir('cli')
subdir('editor')
subdir('synth')
