core_tests += [
  'engine/acting',
  'engine/grid',
  'engine/order/order',
  'engine/resolve/cases',
]
