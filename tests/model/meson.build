core_tests += ['model/dice', 'model/key-index', 'model/values']
