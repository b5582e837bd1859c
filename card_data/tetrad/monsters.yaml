# The published rules give these monsters a name and a class. All else here is a sample.
# `hp` is for each hero at the table.

- name: Black Dragon
  type: Monster
  copies: 0
  footer: sample
  colour: Blue
  hp: 70
  dice: 3D6
  bonus: 3
  icon: bat
  about: Wears the whole party down with acid and dread.
  powers:
    - {card: 1–3, name: Rending Bite, text: One hero takes 3D6+3.}
    - {card: 4–6, name: Acid Spit, text: "One hero takes 2D6 now, then 1D6 each turn for 3 turns."}
    - {card: 7–9, name: Wing Storm, text: "Every hero takes 2D6+3. **Save 8:** half damage."}
    - {card: 0, name: Acid Breath, text: "Every hero takes 6D6+3. **Save 9:** half damage."}
    - {card: Stun, name: Dread Gaze, text: "One hero takes 2D6+3, and is stunned for 1 extra turn. **Save 9:** no extra turn."}
    - {card: Counter, name: Tail Lash, text: Your last attacker takes 3D6+3 and draws a card.}
    - {card: Advantage, name: Black Fog, text: "Until the colour changes, attacks on you are rolled twice and the lower counts."}
    - {card: Rally, name: Hoard, text: "Your target takes 2D6+3. You heal 2D6 for each blue card that they draw."}
    - {card: Inspiration, name: Terror, text: "Your target takes 3D6+3. Every other hero draws a card. **Save 9:** no card."}

- name: Minotaur
  type: Monster
  copies: 0
  footer: sample
  colour: Red
  hp: 80
  dice: 2D6
  bonus: 8
  icon: cow
  about: Picks out one hero and runs them down.
  powers:
    - {card: 1–3, name: Gore, text: One hero takes 2D6+8.}
    - {card: 4–6, name: Cleave, text: Two heroes who sit side by side take 1D6+8 each.}
    - {card: 7–9, name: Charge, text: "One hero takes 4D6+8, and you take 1D6. **Save 9:** half damage to the hero."}
    - {card: 0, name: Stampede, text: "Every hero takes 3D6+8 and is stunned for 1 turn. **Save 8:** no stun."}
    - {card: Stun, name: Trample, text: The hero whom you stun takes 3D6+8.}
    - {card: Counter, name: Toss, text: "Your last attacker takes 2D6+8, and their next attack deals half damage."}
    - {card: Advantage, name: See Red, text: "Until the colour changes, your attacks deal an extra 1D6."}
    - {card: Rally, name: Bellow, text: "Your target takes 2D6+8, and 1D6 more for each red card that they draw."}
    - {card: Inspiration, name: Labyrinth, text: "Your target takes 2D6+8 and cannot fire abilities for 2 turns. **Save 9:** they can."}
