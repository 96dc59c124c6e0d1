// Written by a language model, and not yet read by a native speaker.

/** Goes before the English of a message that has no entry. */
export const unknownRefusal = 'इन्जिनले एउटा समस्या भेट्यो। विवरण अङ्ग्रेजीमा:';

/**
 * The keys are the engine's sentences, and the first that fits is used. A {cause} is another
 * message, translated in turn. Counts get Devanagari digits (refusals.js lists their names), and
 * other blanks are copied. Words that the user must type, such as fen or draw, stay in English.
 * @type {Record<string, string>}
 */
export const nepaliRefusals = {
  // Moves
  "'{text}' is not a move: write c3 or a1b2, with points from a1 to e5":
    "'{text}' चाल होइन: a1 देखि e5 सम्मका बिन्दु प्रयोग गरी c3 वा a1b2 जसरी लेख्नुहोस्।",
  "it is the goats' turn": 'बाख्राको पालो हो।',
  "it is the tigers' turn": 'बाघको पालो हो।',
  "it is the tigers' turn, and only goats are placed": 'बाघको पालो हो, र राख्न मिल्ने बाख्रा मात्र हो।',
  "it is the goats' turn, and there is no goat on {point}": 'बाख्राको पालो हो, तर {point} मा बाख्रा छैन।',
  "it is the tigers' turn, and there is no tiger on {point}": 'बाघको पालो हो, तर {point} मा बाघ छैन।',
  'no goat is left in hand to place': 'राख्नलाई हातमा बाख्रा बाँकी छैन।',
  'goats slide only when all are placed ({hand} in hand)': 'सबै बाख्रा राखिसकेपछि मात्र बाख्रा सार्न पाइन्छ (हातमा {hand} बाँकी)।',
  '{point} is occupied': '{point} खाली छैन।',
  'goats cannot jump': 'बाख्राले नाघ्न पाउँदैन।',
  'no goat on {point} to jump': '{point} मा नाघ्नलाई बाख्रा छैन।',
  'no line leads from {from} to {to} in one move': '{from} बाट एक चालमा {to} पुग्ने रेखा छैन।',
  'it would repeat an earlier position, and Repetition is set to forbidden':
    'यसले पहिलेको स्थिति दोहोर्‍याउँछ, जुन यस खेलको नियमले दिँदैन।',
  'no such move reaches {point}': 'त्यस्तो कुनै चाल {point} मा पुग्दैन।',
  'it could be any of {moves}': 'यो {moves} मध्ये कुन चाल हो, खुलेन।',
  'x marks a jump, and this is none': 'x ले नाघेको जनाउँछ, तर यो नाघ्ने चाल होइन।',
  'a jump goes straight over one goat': 'नाघ्दा एउटा बाख्रामाथिबाट सीधा जानुपर्छ।',
  'OBX counts its ranks from the top, so it cannot be mixed with others':
    'OBX ले पङ्क्ति माथिबाट गन्छ, त्यसैले यसलाई अरू ढाँचासँग मिसाउन मिल्दैन।',

  // Endings
  'the game is over': 'खेल सकियो।',
  'the game is over: five goats are captured': 'खेल सकियो: पाँच बाख्रा खाइए।',
  'the game is over: the tigers are trapped': 'खेल सकियो: सबै बाघ थुनिए।',
  'the game is over: the goats are blocked': 'खेल सकियो: बाख्रा चल्न सक्दैनन्।',
  'The tigers win: five goats are captured': 'बाघको जित: पाँच बाख्रा खाइए।',
  'The goats win: the tigers are trapped': 'बाख्राको जित: सबै बाघ थुनिए।',
  'Draw: the goats cannot move': 'बराबरी: बाख्रा चल्न सक्दैनन्।',
  'The tigers win: the goats cannot move': 'बाघको जित: बाख्रा चल्न सक्दैनन्।',

  // Positions
  'a position is needed: startpos, or fen and a FEN': 'स्थिति चाहिन्छ: startpos लेख्नुहोस्, वा fen लेखेर त्यसपछि FEN।',
  "expected 'moves' after startpos, not '{text}'": "startpos पछि 'moves' हुनुपर्छ, '{text}' होइन।",
  "expected startpos or a FEN, not '{text}'": "startpos वा FEN हुनुपर्छ, '{text}' होइन।",
  "a FEN has 4 fields (board, side to move, goats in hand, goats captured), but '{text}' has {count}":
    "FEN मा ४ भाग हुन्छन् (खेलपाटी, पालो, हातमा बाख्रा, खाइएका बाख्रा), तर '{text}' मा {count} भाग भेटियो।",
  "the side to move must be g or t, not '{text}'": "पालो g (बाख्रा) वा t (बाघ) हुनुपर्छ, '{text}' होइन।",
  "the board '{text}' needs 5 ranks, but has {count}": "खेलपाटी '{text}' मा ५ पङ्क्ति हुनुपर्छ, तर {count} भेटियो।",
  "the board '{text}' needs 4 tigers, but has {count}": "खेलपाटी '{text}' मा ४ बाघ हुनुपर्छ, तर {count} भेटियो।",
  "rank {rank} ('{text}') may hold only T, G and the digits 1 to 5": "पङ्क्ति {rank} ('{text}') मा T, G र 1 देखि 5 सम्मका अङ्क मात्र लेख्न मिल्छ।",
  "rank {rank} ('{text}') may hold only T, G and X": "पङ्क्ति {rank} ('{text}') मा T, G र X मात्र लेख्न मिल्छ।",
  "rank {rank} ('{text}') has {count} points, not 5": "पङ्क्ति {rank} ('{text}') मा ५ बिन्दु हुनुपर्छ, तर {count} भेटियो।",
  'the goats must make 20, but {board} on the board, {hand} in hand and {captured} captured make {count}':
    'बाख्रा जम्मा २० हुनुपर्छ, तर खेलपाटीका {board}, हातका {hand} र खाइएका {captured} जोड्दा {count} हुन्छ।',
  'there must be 15 to 20 goats on the board and in hand, not {count}': 'खेलपाटी र हातमा गरी १५ देखि २० बाख्रा हुनुपर्छ, {count} होइन।',
  "goats in hand must be a whole number from {min} to {max}, not '{text}'":
    "हातमा भएका बाख्राको सङ्ख्या {min} देखि {max} सम्मको पूर्ण सङ्ख्या हुनुपर्छ, '{text}' होइन।",
  "goats captured must be a whole number from {min} to {max}, not '{text}'":
    "खाइएका बाख्राको सङ्ख्या {min} देखि {max} सम्मको पूर्ण सङ्ख्या हुनुपर्छ, '{text}' होइन।",

  // Other programs' positions
  "'{text}' is no field of an OBX position": "'{text}' OBX स्थितिको कुनै भाग होइन।",
  "'{text}' and '{other}' are the same field": "'{text}' र '{other}' ले एउटै भाग दुई पटक दिन्छन्।",
  'an OBX position needs a side to move, g or t': 'OBX स्थितिमा पालो लेख्नुपर्छ: g (बाख्रा) वा t (बाघ)।',
  'an OBX position needs the goats in hand (@20) or captured (c0)': 'OBX स्थितिमा हातका बाख्रा (@20) वा खाइएका बाख्रा (c0) लेख्नुपर्छ।',
  "the last move '{text}' cannot have led to this position": "अन्तिम चाल '{text}' बाट यो स्थिति आउन सक्दैन।",
  "a PyPI position has 3 fields (board, side to move, goat moves), but '{text}' has {count}":
    "PyPI स्थितिमा ३ भाग हुन्छन् (खेलपाटी, पालो, बाख्राका चाल), तर '{text}' मा {count} भाग भेटियो।",
  "the side to move must be G or B, not '{text}'": "पालो G (बाख्रा) वा B (बाघ) हुनुपर्छ, '{text}' होइन।",
  "the goats' moves must be a whole number from {min} to {max}, not '{text}'":
    "बाख्राका चालको सङ्ख्या {min} देखि {max} सम्मको पूर्ण सङ्ख्या हुनुपर्छ, '{text}' होइन।",
  "expected a board and then w or b, not '{text}'": "खेलपाटी र त्यसपछि w वा b हुनुपर्छ, '{text}' होइन।",
  'only goats can be in hand': 'हातमा बाख्रा मात्र हुन सक्छन्।',

  // Tags, and the fields of a link
  "'{text}' is not a tag: write [Name \"value\"]": "'{text}' ट्याग होइन: [Name \"value\"] जसरी लेख्नुहोस्।",
  'the tag {name} is given twice': 'ट्याग {name} दुई पटक लेखिएको छ।',
  "this is a game of the variant '{text}', not of Bagh-Chal": "यो '{text}' को खेल हो, बाघचालको होइन।",
  "{name} must be draw or loss, not '{text}'": "{name} को मान draw (बराबरी) वा loss (हार) हुनुपर्छ, '{text}' होइन।",
  "{name} must be draw or forbidden, not '{text}'": "{name} को मान draw (बराबरी) वा forbidden (निषेध) हुनुपर्छ, '{text}' होइन।",
  "{name} must be a whole number from {min} to {max}, not '{text}'": "{name} को मान {min} देखि {max} सम्मको पूर्ण सङ्ख्या हुनुपर्छ, '{text}' होइन।",
  "Level must be from 1 to 10, or easy, medium, hard or max, not '{text}'":
    "स्तर 1 देखि 10 सम्म, वा easy, medium, hard वा max हुनुपर्छ, '{text}' होइन।",
  "the seed must be a whole number from {min} to {max}, not '{text}'": "पहेलीको नम्बर {min} देखि {max} सम्मको पूर्ण सङ्ख्या हुनुपर्छ, '{text}' होइन।",
  'this seed gives no puzzle: {count} games gave no further puzzle of this kind and grade':
    'यो नम्बरबाट पहेली बनेन: {count} खेलमा खोज्दा पनि मिल्ने पहेली भेटिएन।',

  // Games
  'a variation starts here and never ends': 'वैकल्पिक चालको कोष्ठक यहाँ खुल्छ, तर बन्द हुँदैन।',
  'a comment starts here and never ends': 'टिप्पणी यहाँ सुरु हुन्छ, तर बन्द हुँदैन।',
  'these round brackets are kept as a comment: {cause}': 'यी गोलो कोष्ठकभित्रको कुरा टिप्पणीका रूपमा राखियो: {cause}',
  'they hold a tag': 'कोष्ठकभित्र ट्याग छ।',
  'they hold no move': 'कोष्ठकभित्र कुनै चाल छैन।',
  'they nest over {count} deep': 'कोष्ठकभित्र कोष्ठक {count} तहभन्दा बढी छन्।',
  'no move stands before them': 'कोष्ठकअघि कुनै चाल छैन।',
  "'{text}' is a comment, so the moves in it are not played": "'{text}' टिप्पणी हो, त्यसैले यसभित्रका चाल खेलिएनन्।",
  'this comment belongs to no game': 'यो टिप्पणी कुनै खेलसँग जोडिएको छैन।',
  'move {number} is out of order': 'चाल {number} को क्रम मिलेन।',
  'move {number} is out of order, so moves may be missing': 'चाल {number} को क्रम मिलेन, त्यसैले केही चाल छुटेका हुन सक्छन्।',
  'the game starts at move {number}, with no FEN tag': 'खेल चाल {number} बाट सुरु हुन्छ, तर सुरुको स्थिति बताउने FEN ट्याग छैन।',
  'a second game starts here, and one is wanted': 'यहाँ दोस्रो खेल सुरु हुन्छ, तर एउटा मात्र चाहिन्छ।',
  'the Result tag says {tag}, but the moves end with {result}': 'Result ट्यागमा {tag} छ, तर चालहरूको अन्त्यमा {result} लेखिएको छ।',
  'the result {result} does not fit the end. {cause}': 'नतिजा {result} खेलको अन्त्यसँग मिल्दैन। {cause}',
  'the blocked goats lost this game, so BlockedGoats is taken as loss':
    'यस खेलमा चल्न नसकेका बाख्राले हारे, त्यसैले बाख्रा चल्न नसके बाख्राको हार हुने नियम मानियो।',

  // Pasted text
  'there is no game or position': 'यसमा कुनै खेल वा स्थिति छैन।',
  "'{text}' is in no notation that we read. Those are PGN and moves such as c3 a1b2, FEN, XBoard's, PyPI's, OBX, libbaghchal's, and CSV or JSON with a fen or moves":
    "'{text}' को ढाँचा चिनिएन। पढ्न सकिने ढाँचा यी हुन्: PGN र c3 a1b2 जस्ता चाल, FEN, XBoard, PyPI, OBX, libbaghchal, अनि fen वा moves भएको CSV वा JSON।",
  "'{text}' is taken for a title": "'{text}' लाई शीर्षक मानियो।",
  'these moves are played from the start; to play them from the position above, put them on its line after the word moves':
    'यी चाल खेलको सुरुदेखि खेलिए। माथिको स्थितिबाट खेल्न त्यही हरफमा moves शब्द लेखेर त्यसपछि चाल राख्नुहोस्।',
  'these moves cannot go on from the line above, so they start a new game': 'यी चाल माथिको हरफपछि खेल्न मिल्दैन, त्यसैले यहाँबाट नयाँ खेल सुरु हुन्छ।',
  'these moves could go on from the line above or start anew; such lines are taken to go on. Number the moves to settle it':
    'यी चाल माथिकै खेलका पनि हुन सक्छन्, नयाँ खेलका पनि। यस्ता हरफलाई माथिकै खेल मानियो। स्पष्ट पार्न चालमा नम्बर लेख्नुहोस्।',
  'these moves could go on from the line above or start anew; such lines are taken to start anew. Number the moves to settle it':
    'यी चाल माथिकै खेलका पनि हुन सक्छन्, नयाँ खेलका पनि। यस्ता हरफलाई नयाँ खेल मानियो। स्पष्ट पार्न चालमा नम्बर लेख्नुहोस्।',
  'this is not valid JSON': 'यो JSON को ढाँचा मिलेको छैन।',
  'this JSON has no field fen': 'यो JSON मा fen छैन।',
  'the fen column is empty': 'fen स्तम्भ खाली छ।',
  'a quoted cell starts here and never ends': 'तालिकाको कोठामा उद्धरण चिन्ह यहाँ खुल्छ, तर बन्द हुँदैन।',
  'only the fen is read, not its moves: {cause}': 'fen मात्र पढियो, त्यसका चाल पढिएनन्: {cause}',
  'cannot read the text: it is not text in UTF-8 or UTF-16': 'पाठ पढ्न सकिएन: यो UTF-8 वा UTF-16 मा लेखिएको छैन।',
  // Half of a surrogate pair in the text is enough to cause this.
  'cannot read the request: it is not a JSON object': 'अनुरोध पढ्न सकिएन: पाठमा बिग्रिएको अक्षर हुन सक्छ।',

  // Limits
  'the request is longer than 1 MiB': 'पठाइएको पाठ १ MiB भन्दा लामो छ।',
  "the line that starts '{text}' is longer than 1 MiB": "'{text}' बाट सुरु हुने हरफ १ MiB भन्दा लामो छ।",
  'the game is longer than 4 MiB': 'खेल ४ MiB भन्दा लामो छ।',
  'the game has more than 1,000 tags': 'खेलमा १,००० भन्दा बढी ट्याग छन्।',
  'the game is longer than 2,000 plies': 'खेलमा दुवै पक्षका गरी २,००० भन्दा बढी चाल छन्।',
  'the game is longer than 100,000 plies': 'खेलमा दुवै पक्षका गरी १,००,००० भन्दा बढी चाल छन्।',
  'the page takes games of up to 2,000 plies': 'यो पृष्ठले दुवै पक्षका गरी २,००० चालसम्मका खेल मात्र लिन्छ।',
  'only the first 100 games are read': 'सुरुका १०० खेल मात्र पढिए।',
  'there are further notes and faults, up to here': 'यहाँसम्म अरू पनि सूचना र त्रुटि छन्।',
  'the request did not arrive within 5 seconds': 'पठाइएको पाठ ५ सेकेन्डभित्र सर्भरमा पुगेन।',

  // These come last, since they would also fit some of the messages above.
  '{cause}; if this is a table, it needs a header with a column named fen': '{cause} यो तालिका हो भने पहिलो हरफमा fen नामको स्तम्भ हुनुपर्छ।',
  '{cause}, so another starts here': '{cause} त्यसैले यहाँबाट अर्को खेल सुरु हुन्छ।',
  '{cause} (ply {count})': '{cause} (दुवै पक्षका चाल गन्दा चाल {count})',
  '{move}, here {ours}: {cause}': '{move} (यहाँको ढाँचामा {ours}): {cause}',
  '{move}: {cause}': '{move}: {cause}',
};
