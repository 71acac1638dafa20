src_include = include_directories('.')

# Each folder adds its files to `sources` and names its outside libraries in `needs`. It may
# include only the folders before it; `layer[name]` links it together with those that it uses.
layer_uses = {
  'base': [],
  'combat': ['base'],
  'puzzle': ['base'],
  'board': ['combat', 'puzzle'],
  'campaign': ['board'],
  'generate': ['board'],
  'expedition': ['campaign', 'generate'],
  'ai': ['board'],
  'content': ['expedition', 'ai'],
  'match': ['content'],
  'editor': ['match'],
  'paint': ['base'],
  'platform': ['content', 'paint'],
  'ui': ['platform'],
  'view': ['ui'],
  'app': ['view', 'match'],
  'panels': ['app'],
  'screens': ['panels', 'editor'],
}

layer = {}
foreach layer_name, layer_below : layer_uses
  sources = []
  needs = []
  subdir(layer_name)
  below = []
  foreach used : layer_below
    below += layer[used]
  endforeach
  library = static_library(
    layer_name,
    sources,
    c_args: strict,
    include_directories: src_include,
    dependencies: needs + below,
  )
  layer += {
    layer_name: declare_dependency(
      link_with: library,
      include_directories: src_include,
      # Nothing above the platform gets to see SDL's headers.
      dependencies: below + (layer_name == 'platform' ? [] : needs),
    ),
  }
endforeach

# What each program is made of, by its name; tools/ adds the other two.
program_parts = {
  'tercet': declare_dependency(sources: files('main.c'), dependencies: layer['screens']),
}
