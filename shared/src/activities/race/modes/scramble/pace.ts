/** A Scramble with no time limit goes to the first to reach this. */
export const SCRAMBLE_GOAL = 200;

/** Scramble allows one step in this time, on average. */
export const STEP_MS = 150;
/** How many steps may arrive bunched together, as they do after a hiccup on poor Wi-Fi. */
export const STEP_SLACK = 5;
/** An item also scores for anyone who reaches it this soon after the first, so that lag decides less. */
export const PHOTO_FINISH_MS = 100;
/** A new item is announced this long before it can be taken. */
export const NOTICE_MS = 900;
