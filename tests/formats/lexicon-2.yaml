version: 2
me: Noor Lindqvist
words:
  borrowed by: [pinched]
define:
  bargain, steal: price < 20
  epic: games with a playing time over 100
  digger: (:theme "mining")
ignore: [blooming]
