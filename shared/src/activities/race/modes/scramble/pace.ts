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

// Tricks. `npm run bench:fairness` measures what these come to.

export const MOST_TRAPS_HELD = 2;
export const GEMS_FOR_A_TRAP = 3;
/** Long enough for a slow line to see a trap land before it can spring. */
export const ARMING_MS = 700;
export const STOLEN_POINTS = 10;
/** From one gift being opened to the next being announced. */
export const GIFT_GAP_MS = 3000;
/** How many steps from whoever is last a gift comes, at most. */
export const GIFT_REACH = 2;
export const POWER_MS = 5000;
export const BOOTS_STEP_MS = 100;
export const DOUBLE_MS = 10_000;
/** As long as the most lag that is made up for, so that everyone learns at the same time that a gem has gone. */
export const TRICKS_PHOTO_FINISH_MS = 300;
