# What stands between and around clauses.
then: 14* and | 3* and then | 2* then | 3* | and also | also | oh and | (but|plus|after that|and while you're at it)
wait: (wait|give it|give me) {DELAY <length>} (and then|then|and)
editing: 4* no | 3* no wait | 3* i mean | 2* sorry | 2* actually | no sorry | wait no | (actually|no) make (it|that) | or rather | scratch that | sorry i mean | oh no | no actually
weak_word: 4* | the | a | that | to | they | of
about_device: |
  3* <device> (is|are) still (on|open|running|going|off|unlocked|playing) | 3* (i|someone|somebody|we|the kids|i think i) left <device> (on|open|running|unlocked) | 2* i'm (done|finished) with <device>
  2* <device> (is|are) (too (loud|bright|dark|quiet|noisy|high|low)|annoying|driving me mad|really loud|blinding me|doing my head in|keeping me awake) [20% so] | i (don't need|no longer need|need|can't hear|can barely hear) <device> | nobody's (using|watching) <device> | <device>
other_time: (yesterday|last night|this morning|4* tomorrow|this weekend|last week|on monday|an hour ago|at noon|at 5 pm|earlier|next week|in the winter)
wondering: 3* (should i|should we|did you|did i|why did you|how do i|how can i|when should i|is it safe to|do i need to|what happens if i|who can|will it|did anyone|are you able to teach me to)
odd_verb: |
  (knock on|paint|sell|buy|fix|repair|replace|move|rename|wipe|dust|install|remove|delete|unplug|describe|insure|measure|polish|hide|pair|update|calibrate|descale|wash|return|order|smash|photograph|oil|recycle|borrow|share|blame|admire|lean on|look at|think about|talk about|mind|forget|ignore)
