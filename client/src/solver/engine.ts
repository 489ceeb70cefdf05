// All that the solver's page needs only once it has something to solve. It is larger than the page.
export { readGrid } from '@gridhall/shared/formats/grid/read-grid';
export { readIpuz } from '@gridhall/shared/formats/ipuz/read';
export { readList } from '@gridhall/shared/formats/list/read-list';
export { wordLine, writeText } from '@gridhall/shared/formats/sheet/text';
export { draftFromGrid } from '@gridhall/shared/wordsearch/from-grid';
export { finderIn, solveList } from '@gridhall/shared/wordsearch/solve';
