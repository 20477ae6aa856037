core_tests += [
  'engine/acting',
  'engine/book/moments',
  'engine/grid',
  'engine/order/order',
  'engine/resolve/cases',
]
