version: 1
words:
  borrowed by: [pinched, nicked]
  :price: [damage]
  Marmot Rally: [the rodent one]
ignore: [blooming]
