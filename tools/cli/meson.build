cli_sources = files(
  'arena.c',
  'bench.c',
  'campaign.c',
  'crowded_map.c',
  'duel.c',
  'expedition.c',
  'fire_bench.c',
  'frame_bench.c',
  'lock.c',
  'main.c',
  'map.c',
  'match.c',
  'options.c',
  'output.c',
  'pack.c',
  'pairings.c',
  'play.c',
  'range.c',
  'render.c',
  'replay.c',
  'save.c',
  'screen_bench.c',
  'sim.c',
)

program_parts += {
  'tercet-cli': declare_dependency(sources: cli_sources, dependencies: layer['screens']),
}
