import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lettersFor } from '../../wordsearch/word';
import { messyText } from '../testing/messy-text';
import { readList, type ListChoices, type ListReading } from './read-list';
import { SEPARATORS } from './reading';

function read(text: string, choices?: ListChoices): ListReading {
  const reading = readList(text, choices);
  if (!reading.ok) throw new Error(reading.refusal.code);
  return reading.value;
}

/** "[title] word=clue|word" */
function summary(text: string, choices?: ListChoices): string {
  const { title, entries } = read(text, choices);
  const words = entries.map(({ label, clue }) => (clue ? `${label}=${clue}` : label)).join('|');
  return title ? `[${title}] ${words}` : words;
}

const kind = (name: string, cases: [string, string][]) =>
  describe(name, () => {
    it.each(cases)('%j', (text, expected) => expect(summary(text)).toBe(expected));
  });

kind('a clue after a change of script', [
  ['pear 배\nice cream 아이스크림', 'pear=배|ice cream=아이스크림'],
  ['кошка cat\nсова owl, night bird\nлиса fox', 'кошка=cat|сова=owl, night bird|лиса=fox'],
  ['T恤\n卡拉OK', 'T恤|卡拉OK'],
  ['β decay\nproton\nneutron', 'β decay|proton|neutron'],
  ['owl - сова\nfox - лиса', 'owl=сова|fox=лиса'],
]);

kind('a clue on the line below', [
  ['tin\nn.锡\nrun\nv.跑，奔\nred\n红色', 'tin=n.锡|run=v.跑，奔|red=红色'],
  [
    'lava\nrock that has melted\n\nash\nwhat a fire leaves\n\nvent\na way out for gas',
    'lava=rock that has melted|ash=what a fire leaves|vent=a way out for gas',
  ],
  [
    'Pets\ncat, dog, rat, pig\nBirds\nowl, hen, jay, emu\nFish\ncod, eel, ray, koi',
    'Pets|cat|dog|rat|pig|Birds|owl|hen|jay|emu|Fish|cod|eel|ray|koi',
  ],
  ['学校\nねこ\n先生\nいぬ\n電車\nとり', '学校|ねこ|先生|いぬ|電車|とり'],
]);

kind('a page around the list', [
  ['---\nlayout: page\ntags: farm\n---\n# Farm\n- cow\n- pig', '[Farm] cow|pig'],
  ['---\ndate: dátil\nfig: higo\n---', 'date=dátil|fig=higo'],
  ['| Word | Clue |\n|---|---|\n| cow | moos |\n\n> Learn them by Friday.\n1. Say each aloud.', 'cow=moos'],
  ['Farm set\nWord,Clue\ncow,moos\nWild set\nWord,Clue\nowl,hoots', '[Farm set] cow=moos|owl=hoots'],
  ['```json\n[{"word": "cow", "clue": "moos"}]\n```', 'cow=moos'],
  ['// saved in May\n[{"word": "cow", "clue": "moos"}]', 'cow=moos'],
]);

it('leaves the reading of a kanji word out of the grid', () => {
  const { entries } = read('電車 でんしゃ\n勉強 する');
  expect(entries.map(({ gridText }) => gridText)).toEqual(['電車', undefined]);
});

kind('plain words', [
  ['cat', 'cat'],
  ['ice cream sundae', 'ice cream sundae'],
  ['cat\rdog\r\r\nowl\vhen\u2028fox\x1a', 'cat|dog|owl|hen|fox'],
  ['\ufeffc\u200bat\u00a0\ndo\u00adg', 'cat|dog'],
  ['\x1b[32mcat\x1b[0m\ndog', 'cat|dog'],
  ['cat, dog', 'cat|dog'],
  ['cat; dog, owl; hen', 'cat|dog|owl|hen'],
  ['cat,\ndog,\nowl', 'cat|dog|owl'],
  ['cat, dog,\nowl, hen', 'cat|dog|owl|hen'],
  ['cat,dog,owl\nhen,fox,bee', 'cat|dog|owl|hen|fox|bee'],
  ['cat, dog, and owl.', 'cat|dog|owl'],
  ['word, sentence, paragraph', 'word|sentence|paragraph'],
  ['cat\tdog\towl', 'cat|dog|owl'],
  ['cat | dog | owl', 'cat|dog|owl'],
  ['猫咪、小狗、老虎', '猫咪|小狗|老虎'],
  ['CAT     DOG     OWL\nHEN     FOX     POLAR BEAR', 'CAT|DOG|OWL|HEN|FOX|POLAR BEAR'],
  ['red  green blue "sky blue"', 'red|green|blue|sky blue'],
  ['ice  cream\nhot  dog', 'ice cream|hot dog'],
  ['"cat"\n“dog”\n**owl**', 'cat|dog|owl'],
  ["words = ['cat', 'ice cream',\n  'a\\u00f1o'];", 'cat|ice cream|año'],
  ['["cat","dog"]', 'cat|dog'],
  ['String[] words = {"cat", "dog"};', 'cat|dog'],
  ['ice cream\n\nlava\nmagma\nash', 'ice cream|lava|magma|ash'],
  ['New York\n\nLos Angeles\n\nBoston\n\nMiami', 'New York|Los Angeles|Boston|Miami'],
  ['New York\nBoston\nMiami', 'New York|Boston|Miami'],
  ['answer\nquestion\nfront', 'answer|question|front'],
  ['1984\n2001', '1984|2001'],
]);

kind('list markers', [
  ['1) cat\n2) dog\n(3) owl\n4.hen\n5 - fox\n6.- bee', 'cat|dog|owl|hen|fox|bee'],
  ['1 cat\n2 dog\n3 owl', 'cat|dog|owl'],
  ['a. cat\nb. dog\nc. owl', 'cat|dog|owl'],
  ['i. cat\nii. dog\niii. owl', 'cat|dog|owl'],
  ['- [ ] cat\n* dog\n\uf0b7\towl\no\then\n☐ fox', 'cat|dog|owl|hen|fox'],
  ['1. cat 2. dog 3. owl', 'cat|dog|owl'],
  ['1. cat\t3. owl\n2. dog\t4. hen', 'cat|dog|owl|hen'],
  ['cat • dog • owl', 'cat|dog|owl'],
  ['T. rex\nE. coli\n7 seas\n3D', 'T. rex|E. coli|7 seas|3D'],
  ['1. cat - has 9. lives\n2. dog - barks', 'cat=has 9. lives|dog=barks'],
]);

kind('words with clues', [
  ['cat: purrs, and naps\ndog: barks', 'cat=purrs, and naps|dog=barks'],
  ['cat = gato\ndog = perro', 'cat=gato|dog=perro'],
  ['cat—purrs - a lot\nT-Rex—roars', 'cat=purrs - a lot|T-Rex=roars'],
  ['gato (cat)\nperro (dog)', 'gato=cat|perro=dog'],
  ['cat     purrs a lot\ndog     barks', 'cat=purrs a lot|dog=barks'],
  ['1. **cat**: purrs\n2. **dog**: barks', 'cat=purrs|dog=barks'],
  ['- **cat:** purrs\n- **dog:** barks', 'cat=purrs|dog=barks'],
  ['cat\ndog\tbarks, growls\nowl', 'cat|dog=barks, growls|owl'],
  ['cat\tpurrs\ndog\t\tbarks', 'cat=purrs|dog=barks'],
  ['cat;purrs, naps\ndog;barks', 'cat=purrs, naps|dog=barks'],
  ['cat,purrs,\ndog,barks,', 'cat=purrs|dog=barks'],
  ['cat, "purrs, naps"\ndog, "says ""woof"""', 'cat=purrs, naps|dog=says "woof"'],
  ['cat,"purrs\nand naps"\ndog,barks', 'cat=purrs and naps|dog=barks'],
  ['cat\t"purrs\ndog\t"barks\nnail\t5" long', 'cat="purrs|dog="barks|nail=5" long'],
  ['cat,purrs\ndog,barks\tloudly\nowl,hoots', 'cat=purrs|dog=barks loudly|owl=hoots'],
  [
    'cat, a pet that purrs, naps and hunts\ndog, a pet that barks',
    'cat=a pet that purrs, naps and hunts|dog=a pet that barks',
  ],
  ['a pet that purrs\tcat\na pet that barks\tdog', 'cat=a pet that purrs|dog=a pet that barks'],
  ['1,cat,purrs\n2,dog,barks', 'cat=purrs|dog=barks'],
  ['1\tcat\n2\tdog', 'cat|dog'],
  ['seven\t7\neight\t8', 'seven=7|eight=8'],
  ['word\ta unit of language\nletter\tpart of one', 'word=a unit of language|letter=part of one'],
  ['sep=;\ncat;purrs\ndog;barks', 'cat=purrs|dog=barks'],
  ['```csv\ncat,purrs\ndog,barks\n```', 'cat=purrs|dog=barks'],
  ['#html:true\ncaf&eacute;\thot<br>drink', 'café=hot drink'],
  ['bold\t<b>x</b>\nand\t&amp;', 'bold=<b>x</b>|and=&amp;'],
]);

kind('titles and headers', [
  ['Words\ncat\ndog', 'cat|dog'],
  ['Clue,Answer\npurrs,cat\nbarks,dog', 'cat=purrs|dog=barks'],
  ['English,Spanish\ncat,gato\ndog,perro', 'cat=gato|dog=perro'],
  ['#,Word,Level,Meaning\n1,cat,A1,purrs\n2,dog,A1,barks', 'cat=purrs|dog=barks'],
  [',Word,Clue\n0,cat,purrs\n1,dog,barks', 'cat=purrs|dog=barks'],
  ['Rank,Animal\n1,cat\n2,dog', 'cat|dog'],
  ['Word,Clue\ncat,purrs, naps\ndog,barks', 'cat=purrs, naps|dog=barks'],
  ['Word,Clue\ncat,purrs\nWord,Clue\ndog,barks', 'cat=purrs|dog=barks'],
  ['| Word | Clue |\n|:--|---|\n| cat | purrs, naps |', 'cat=purrs, naps'],
  ['┌───┬─────┐\n│cat│purrs│\n├───┼─────┤\n│dog│barks│\n└───┴─────┘', 'cat=purrs|dog=barks'],
  ['# Pets\ncat\ndog', '[Pets] cat|dog'],
  ['Pets\n====\ncat\ndog', '[Pets] cat|dog'],
  ['Pets: cat, dog, owl', '[Pets] cat|dog|owl'],
  ['Pets\n1. cat\n2. dog', '[Pets] cat|dog'],
  ['Pets\ncat,purrs\ndog,barks', '[Pets] cat=purrs|dog=barks'],
  ['Farm Animals\n\ncow\npig\nhen', '[Farm Animals] cow|pig|hen'],
  ['Week 4 spelling\ncat\ndog', '[Week 4 spelling] cat|dog'],
  ['Week 4, set B:\ncat\ndog', '[Week 4, set B] cat|dog'],
  ['Unit 2: Rivers\n\nriver\ndelta\nbank', '[Unit 2: Rivers] river|delta|bank'],
  ['Unit 2 - Rivers\nriver - flows\ndelta - spreads', '[Unit 2 - Rivers] river=flows|delta=spreads'],
  ['Colours:\nred green blue yellow', '[Colours] red|green|blue|yellow'],
  ['Name: ______\nPets:\ncat\nBonus words:\ndog', '[Pets] cat|dog'],
  ['Pets\nExported today\n\nWord\tClue\ncat\tpurrs', '[Pets] cat=purrs'],
  ['My pets\n\nWord\ncat\ndog', '[My pets] cat|dog'],
]);

kind('tables', [
  ['perro,noun,dog\ncorrer,verb,run\nrojo,adj.,red', 'perro=dog|correr=run|rojo=red'],
  ['犬小屋,いぬごや,kennel\n学校,がっこう,school', '犬小屋=kennel|学校=school'],
  ['老师,lǎoshī,teacher\n学校,xuéxiào,school', '老师=teacher|学校=school'],
  [
    'fruit,apple,manzana\nfruit,pear,pera\npet,cat,gato\npet,dog,perro',
    'apple=manzana|pear=pera|cat=gato|dog=perro',
  ],
  ['barn\tThe barn is red.\tgranero\ncow\tA cow eats grass.\tvaca', 'barn=granero|cow=vaca'],
  ['barn\t/bɑːn/\tgranero\ncow\t/kaʊ/\tvaca', 'barn=granero|cow=vaca'],
  ['Vocabulary Term,Meaning in English\nperro,dog\ngato,cat', 'perro=dog|gato=cat'],
  ['word_es,meaning_en\nperro,dog\ngato,cat', 'perro=dog|gato=cat'],
  ['Česky;Anglicky;Level\npes;dog;A1\nles;wood;A1', 'pes=dog|les=wood'],
  ['suomi,ruotsi\nkoira,hund\nkissa,katt', 'koira=hund|kissa=katt'],
  ['日本語,英語\nねこ,cat\nいぬ,dog', 'ねこ=cat|いぬ=dog'],
  [
    'Compound Word\ttwo words joined\nPrefix\tgoes in front',
    'Compound Word=two words joined|Prefix=goes in front',
  ],
  ['H2O,water\nCO2,gas\nO2,oxygen', 'H2O=water|CO2=gas|O2=oxygen'],
  ['noun,sustantivo\nverb,verbo\nadverb,adverbio', 'noun=sustantivo|verb=verbo|adverb=adverbio'],
  ['w01,apple\nw02,pear\nw03,plum', 'apple=w01|pear=w02|plum=w03'],
  ['English,inglés\nFrench,francés', 'English=inglés|French=francés'],
  [
    'Organelle\tJob\nNucleus\tHolds the genes\nRibosome\tMakes the proteins\nVacuole\tStores the sap',
    'Nucleus=Holds the genes|Ribosome=Makes the proteins|Vacuole=Stores the sap',
  ],
  ['cat,a pet; it purrs;dog,barks;owl,hoots;', 'cat=a pet; it purrs|dog=barks|owl=hoots'],
  ['cat\tpurrs;dog\tbarks', 'cat=purrs|dog=barks'],
  ['die Katze, -n - cat\nder Hund, -e - dog', 'die Katze, -n=cat|der Hund, -e=dog'],
  ['go (went, gone)\tir\nsee (saw, seen)\tver', 'go (went, gone)=ir|see (saw, seen)=ver'],
  ['barn (n.)\nsow (v.)', 'barn (n.)|sow (v.)'],
  [
    'barn (n.) a farm building\nsow (v.) to plant, in rows',
    'barn (n.)=a farm building|sow (v.)=to plant, in rows',
  ],
  ['Pets\n- cat\n- dog\nBirds\n- owl\n- hen', '[Pets] cat|dog|owl|hen'],
  ['cat,gato\ndog,perro\nUnit 2\nowl,búho', 'cat=gato|dog=perro|owl=búho'],
  ['#include\n#define\nmain', '#include|#define|main'],
  [
    '## Pets\nLearn these, please.\n\n| Beast | Noise |\n|-|-|\n| cat | purrs |\n| dog | barks |',
    '[Pets] cat=purrs|dog=barks',
  ],
  ['{"title":"Pets","words":[{"id":1,"term":"cat","hints":["purrs","naps"]}]}', '[Pets] cat=purrs; naps'],
  ['{"cat":"gato","dog":"perro"}', 'cat=gato|dog=perro'],
  ['{"front":"cat","back":"gato"}\n{"front":"dog","back":"perro"}', 'cat=gato|dog=perro'],
  [
    '\tQuiz template\n\tAdd questions, at least two answers\n\tQuestion - max 120 characters\tAnswer 1 - max 75 characters\tAnswer 2 - max 75 characters\tTime limit (sec)\tCorrect answer(s) - choose at least one\n1\tIt purrs\tdog\tcat\t20\t2\n2\tIt hoots\towl\tbat\t20\t1,2\n3\t\t\t\t\t',
    'cat=It purrs|owl=It hoots',
  ],
]);

describe('letters', () => {
  const lettersIn = (text: string) => {
    const { entries, language } = read(text);
    return entries.map((entry) => lettersFor(entry, { language, keepAccents: false }).join('')).join(' ');
  };

  it.each([
    ['die Katze, -n\nder Baum, ¨-e\nbueno, -a, -os', 'DIEKATZE DERBAUM BUENO'],
    ['(to) run\nplough /plaʊ/\nbarn n.\nlook after sb', 'RUN PLOUGH BARN LOOKAFTER'],
    ['profesor/ora\nactor/actriz\nheureux/-euse', 'PROFESOR ACTOR HEUREUX'],
    ['bank¹\nrow 2\nbat1\ncat', 'BANK ROW BAT CAT'],
    [
      'Apollo 11\nmp3\nAC/DC\ninput/output\nVitamin A.\n(hush)',
      'APOLLO11 MP3 ACDC INPUTOUTPUT VITAMINA HUSH',
    ],
    ['řeka\nžena\npes', 'ŘEKA ŽENA PES'],
    ['ľad\nkôň', 'ĽAD KÔŇ'],
    ['erdő\nkávé\nalma', 'ERDŐ KÁVÉ ALMA'],
    ['țară\ncâine', 'ȚARĂ CÂINE'],
    ['ąžuolas\nupė', 'ĄŽUOLAS UPĖ'],
    ['Küche\nTür\nHaus', 'KÜCHE TÜR HAUS'],
    ['Magyar,Angol\nkávé,coffee\nház,house', 'KÁVÉ HÁZ'],
    ['Škoda\nAudi\nFord\nFiat\nSeat\nMini\nOpel', 'SKODA AUDI FORD FIAT SEAT MINI OPEL'],
    ['rosé\nrose\ncafé', 'ROSÉ ROSE CAFE'],
    ['año,year\npapá,dad\npapa,potato', 'AÑO PAPÁ PAPA'],
  ])('%j', (text, letters) => expect(lettersIn(text)).toBe(letters));

  it('names those that an unknown language folds', () =>
    expect(read('rosé\nrose\nnaïve').folded).toEqual(['Ï']));
});

it.each([
  ['cat,dog,owl\nhen,fox,bee', ['word-bank']],
  ['cat\tgato\tchat\ndog\tperro\tchien', ['word-bank']],
  ['English,Spanish,French\ncat,gato,chat\ndog,perro,chien', ['columns']],
  ['Beast,Noise\ncat,purrs\ndog,barks\nowl,hoots', ['header']],
  ['cat,gato\ndog,perro', []],
  ['Word,Meaning,French\ncat,gato,chat\ndog,perro,chien', []],
])('has doubts about %j: %j', (text, doubts) => expect(read(text).doubts).toEqual(doubts));

it('shortens a long clue at a space, and keeps its word', () => {
  const { entries, shortened } = read(`cat\t${'purrs '.repeat(60)}\ndog\tbarks`);
  expect(entries[0]?.clue).toMatch(/^(purrs ){40,49}purrs…$/);
  expect(shortened).toEqual(['cat']);
});

describe('what is left out', () => {
  it('does not include the numbers of the rows', () => {
    expect(read('\t1\tcat\tpurrs\n\t2\tdog\tbarks')).toMatchObject({
      entries: [{ label: 'cat' }, { label: 'dog' }],
      skipped: [],
    });
  });

  it('is reported with its line and reason', () => {
    const text = 'Word,Clue,Level\ncat,"purrs\nand naps",A1\n,barks,\n???,,\n# later\nCat,hunts,';
    expect(read(text)).toMatchObject({
      entries: [{ label: 'cat', clue: 'purrs and naps' }],
      merged: ['Cat'],
      skipped: [
        { line: 1, reason: 'header', text: 'Word, Clue, Level' },
        { line: 2, reason: 'unused-column', text: 'A1' },
        { line: 4, reason: 'no-word', text: 'barks' },
        { line: 5, reason: 'no-letters', text: '???' },
        { line: 6, reason: 'comment', text: '# later' },
        { line: 7, reason: 'duplicate-clue', text: 'hunts' },
      ],
    });
  });

  it('depends on the lettering for duplicates', () => {
    expect(read('año\nano\nestá\nesta\nsí\nsi').merged).toEqual([]);
    expect(read('año,year\npapá,dad\npapa,dad').merged).toEqual(['papa']);
    expect(read('papá,dad\npapa,dad', { lettering: { language: 'es', keepAccents: true } }).merged).toEqual(
      [],
    );
  });

  it('never loses a word of a table without a report', () => {
    const word = fc.stringMatching(/^[a-z]{3,8}$/);
    const table = fc.array(fc.array(word, { minLength: 1, maxLength: 4 }), { minLength: 1 });
    fc.assert(
      fc.property(table, fc.constantFrom('\t', ',', '; ', ' | ', ' - ', ': ', '    '), (rows, separator) => {
        const { entries, title, merged, skipped } = read(rows.map((row) => row.join(separator)).join('\n'));
        const told = JSON.stringify([entries, title, merged, skipped]);
        expect(rows.flat().filter((field) => !told.includes(field))).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });
});

describe('choices', () => {
  it.each<[string, ListChoices, string]>([
    ['cat,dog\nowl,hen', { wordColumn: 'all' }, 'cat|dog|owl|hen'],
    ['cat,gato\ndog,perro', { wordColumn: 1 }, 'gato=cat|perro=dog'],
    ['cat,gato\ndog,perro', { clueColumn: 0 }, 'gato=cat|perro=dog'],
    ['cat,gato\ndog,perro', { clueColumn: null }, 'cat|dog'],
    ['Beast,Noise\ncat,purrs', { header: true }, 'cat=purrs'],
    ['word,clue\ncat,purrs', { header: false }, 'word=clue|cat=purrs'],
    ['Pets\ncat\ndog', { title: true }, '[Pets] cat|dog'],
    ['New York\n\nBoston\nMiami\nReno', { title: false }, 'New York|Boston|Miami|Reno'],
    ['Paris, Texas', { separator: 'none' }, 'Paris, Texas'],
    ['cat dog\nowl hen', { separator: 'space' }, 'cat|dog|owl|hen'],
  ])('%j with %j', (text, choices, expected) => expect(summary(text, choices)).toBe(expected));

  it('are reported with the columns, for a preview', () => {
    expect(read('No;Palabra;Pista\n1;año;doce meses\n2;sol;brilla')).toMatchObject({
      language: 'es',
      choices: { separator: 'semicolon', title: false, header: true, wordColumn: 1, clueColumn: 2 },
      columns: [
        { name: 'No', sample: ['1', '2'] },
        { name: 'Palabra', sample: ['año', 'sol'] },
        { name: 'Pista', sample: ['doce meses', 'brilla'] },
      ],
    });
  });
});

describe('refusals', () => {
  const words = (count: number) => Array.from({ length: count }, (_, index) => `w${index}`).join('\n');

  it.each<[string, ListChoices, object]>([
    ['', {}, { code: 'no-words' }],
    ['!!!\n???', {}, { code: 'no-words' }],
    ['No,Word,Definition\n', {}, { code: 'no-words' }],
    ['cat,purrs', { wordColumn: 2 }, { code: 'no-such-column', column: 2, columns: 2 }],
    ['sol\na\ufffdo', {}, { code: 'garbled-text', line: 2, text: 'a\ufffdo' }],
    ['aÃ±o', {}, { code: 'garbled-text', line: 1, text: 'aÃ±o' }],
    ['[{"word": "cat"', {}, { code: 'structured-text', format: 'JSON' }],
    ['<h1>Farm</h1>\n<table>\n<tr><td>cow</td></tr>', {}, { code: 'structured-text', format: 'HTML' }],
    ['<!DOCTYPE html>\n<p>cat', {}, { code: 'structured-text', format: 'HTML' }],
  ])('%j', (text, choices, refusal) => expect(readList(text, choices)).toEqual({ ok: false, refusal }));

  it('holds the limit on the fields of a line', () => {
    expect(readList(`cat\n${'ab,'.repeat(250_001)}`)).toMatchObject({
      refusal: { code: 'line-too-long', line: 2 },
    });
  });

  it('holds the limit on lines', () => {
    expect(readList('a\n'.repeat(500_001))).toMatchObject({ refusal: { code: 'too-many-lines' } });
  });

  it('holds the limit on words, counted after merging', () => {
    expect(read(`${words(500)}\nW0`).entries).toHaveLength(500);
    expect(readList(words(501))).toMatchObject({ refusal: { code: 'too-many-words', count: 501, max: 500 } });
  });
});

it('reads any text to tidy words or a refusal', () => {
  fc.assert(
    fc.property(messyText, fc.constantFrom(undefined, ...SEPARATORS), (text, separator) => {
      const reading = readList(text, { separator });
      for (const { label } of reading.ok ? reading.value.entries : []) expect(label).toMatch(/^\S(.*\S)?$/);
    }),
    { numRuns: 2000 },
  );
});
