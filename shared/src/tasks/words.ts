/** For the builder's and the solver's grids. None reads the same backwards. */
export const WORDS =
  'bit row int map for bug key set sum loop heap list byte code grid cell void main char enum stack array index queue float'.split(
    ' ',
  );
