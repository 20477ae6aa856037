core_tests += ['files/import']
core_tests += ['files/damage', 'files/formats', 'files/game-file', 'files/kills', 'files/roster', 'files/scenario']
core_tests += ['files/book', 'files/paste']
core_tests += ['files/export']
