/** The most lag that is made up for. So much of a new item's notice is kept back, and the rest shows as a closing ring. */
export const MOST_LAG_MS = 300;
