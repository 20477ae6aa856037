core_tests += ['session/pending']
