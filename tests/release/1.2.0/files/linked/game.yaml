title: Linked
cards: [{file: cards.xlsx, url: 'https://docs.google.com/spreadsheets/d/1AbC_def-GHIjklMNOpqrSTUvwxYZ'}]
