classic: {title: Classic, description: A coloured band and a text on white. It suits any game}
full-art: {title: Full art, description: "The picture fills the card, and the words lie on a dark fade"}
fantasy: {title: Fantasy, description: "A gilded frame, parchment, shields and a serif"}
sci-fi: {title: Science fiction, description: A dark screen with glowing lines and read-outs}
outline: {title: Outline, description: "Thin lines on white, for hardly any ink"}
playing-card: {title: Playing card, description: "An index in two corners, so that it reads from both ends"}
party: {title: Party, description: Big words on one loud colour}
quiz: {title: Quiz, description: "A question in a bubble, its options, and the answer upside down"}
event: {title: Event, description: "A card that lies on its side, with the picture beside the text"}
deck-builder: {title: Deck builder, description: "A price on a coin, points on a star, and gains in a row"}
