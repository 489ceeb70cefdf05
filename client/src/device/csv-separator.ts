/** Where a comma marks decimals, a spreadsheet expects semicolons between cells. */
export function usualSeparator(): ',' | ';' {
  return (1.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
}
