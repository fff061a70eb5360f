# What is said where a Home Assistant template has a wildcard. No model may be trained on these.
message:
  - dinner is ready
  - it is time to go
  - the taxi is here
  - we are leaving soon
  - someone is at the door
  - the movie is about to start
  - come down for breakfast
  - i need help with the bags
  - grandma has arrived
  - everybody needs to get dressed
  - the dog wants a walk
  - homework comes first
search_query:
  - the beatles
  - classical music
  - some jazz
  - yellow submarine
  - taylor swift
  - morning coffee
  - dancing queen
  - rain sounds
  - the rolling stones
  - hotel california
  - christmas carols
  - bob marley
  - summer hits
  - piano for studying
  - the lion king
  - country roads
zone: [home, work, school, gym, airport, library, hospital, supermarket]
timer_name: [pizza, pasta, eggs, tea, laundry, rice, bread, homework, chicken, workout, nap, potatoes, green beans, bath time]
timer_command:
  - turn off the lights
  - turn on the kettle
  - lock the front door
  - close the garage door
  - turn off the tv
  - pause the music
  - open the blinds
  - turn on the porch light
  - turn off the ceiling fan
shopping_list_item:
  [milk, eggs, bread, apples, butter, coffee, orange juice, toilet paper, olive oil, bananas, cheese, dog food,
   tomatoes, peanut butter, batteries, brown rice, dish soap, frozen peas]
todo_list_item:
  [call the dentist, water the plants, pay the rent, clean the windows, wash the car, take out the trash, passport,
   warm socks, onions, sugar, fix the fence, book a table, change the sheets, sun cream]
