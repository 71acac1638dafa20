# Each score, and the sounds in it.
scores = {
  'effects_interface': [
    'hover', 'click', 'back', 'refuse', 'select', 'undo', 'page', 'coin', 'level_up',
    'player_turn', 'enemy_turn', 'rune', 'lock_guess', 'lock_open', 'ballista_fire',
    'ballista_load', 'ballista_score', 'ballista_clang', 'victory', 'defeat',
  ],
  'effects_battle': [
    'step_foot', 'step_swift', 'step_heavy', 'step_wing', 'step_fin', 'neutral', 'fire',
    'water', 'grass', 'electric', 'steel', 'shadow', 'ice', 'hit', 'hit_strong', 'hit_weak',
    'miss', 'fall', 'switch', 'guard', 'block', 'parry', 'heal', 'status', 'rank_up',
    'rank_down', 'push', 'collide', 'arrive', 'boss_windup', 'boss_roar', 'boss_stomp',
    'boss_cleave', 'boss_shockwave', 'boss_phase',
  ],
  'effects_board': [
    'entrance', 'swap', 'tercet_ready', 'tercet_call', 'tercet_hit', 'tercet_strike', 'ignite',
    'smoulder', 'steam', 'freeze', 'splash', 'grow', 'crumble', 'arc', 'slide', 'summon', 'beacon',
  ],
  'music_title': ['music_title'],
  'music_camp': ['music_camp'],
  'music_battle': ['music_battle'],
  'music_boss': ['music_boss'],
  'music_frost': ['music_frost'],
  'music_ember': ['music_ember'],
  'music_rivals': ['music_rivals'],
  'music_finale': ['music_finale'],
  'music_expedition': ['music_expedition'],
}

# The synthesiser writes WAV, which the tests measure. The game ships and plays it as Ogg.
oggenc = find_program('oggenc')
foreach score, sounds : scores
  # Music is most of the package's size.
  quality = score.startswith('music') ? '--quality=1' : '--quality=4'
  names = []
  foreach sound : sounds
    names += sound + '.wav'
  endforeach
  waves = custom_target(
    score,
    input: ['instruments.score', score + '.score'],
    output: names,
    command: [synth, '@OUTDIR@', '@INPUT@'],
  )
  foreach wave : waves.to_list()
    sounds_made += custom_target(
      input: wave,
      output: '@BASENAME@.ogg',
      # A fixed serial number makes every build give the same bytes.
      command: [oggenc, '--quiet', quality, '--serial=1', '--output=@OUTPUT@', '@INPUT@'],
      build_by_default: true,
      install: true,
      install_dir: data_dir / 'sound',
    )
  endforeach
endforeach
alias_target('sounds', sounds_made)
