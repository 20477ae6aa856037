core_tests += [
  'engine/grid',
  'engine/order/order',
  'engine/resolve/cases',
]
