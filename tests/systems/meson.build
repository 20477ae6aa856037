core_tests += ['systems/adf-charts', 'systems/adf-combat', 'systems/adf-options']
core_tests += ['systems/snb3-action', 'systems/snb3-fire', 'systems/snb3-supply']
core_tests += ['systems/adf-corrections', 'systems/snb3-corrections', 'systems/stand-ins', 'systems/refight']
core_tests += ['systems/reshaped']
