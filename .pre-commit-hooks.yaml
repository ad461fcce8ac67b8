- id: kifu-lint
  name: kifu-lint
  description: Check Go and shogi records against the rules of the game
  entry: scripts/pre-commit-hook
  language: script
  files: '(?i)\.(sgfs?|gib|ngf|ug[fi]|kifu?|ki2u?|bod|csa|jkf|usi|sfen)$'
  require_serial: true
