core_tests += ['session/pending']
core_tests += ['session/volley']
core_tests += ['session/result']
