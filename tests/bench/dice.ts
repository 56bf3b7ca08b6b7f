import fc from 'fast-check';

/** The dice of Boggle and of Big Boggle. Q stands for Qu. */
const DICE = {
  4: 'AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQ HLNNRZ',
  5: 'AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU',
};

/** Each as its rows. They all differ, since one board over and over would flatter branch prediction. */
export function diceBoards(side, count) {
  const dice = DICE[side].split(' ');
  const all = { minLength: dice.length, maxLength: dice.length };
  const throws = fc.tuple(fc.shuffledSubarray(dice, all), fc.array(fc.nat(5), all));
  return fc.sample(throws, { numRuns: count, seed: 1, unbiased: true }).map(([order, faces]) =>
    order
      .map((die, place) => die[faces[place]])
      .join('')
      .match(new RegExp(`.{${side}}`, 'g')),
  );
}
