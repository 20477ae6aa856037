core_tests += ['systems/adf-charts', 'systems/adf-combat', 'systems/adf-options']
