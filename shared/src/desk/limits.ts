export const MAX_PUPIL_NAME_LENGTH = 80;
export const MAX_CLASS_NAME_LENGTH = 60;
/** For an ID number, a username or an email address. */
export const MAX_SCHOOL_ID_LENGTH = 120;
/** A room seats 500, and some seats are the teachers'. */
export const MAX_PUPILS = 450;
export const MAX_TEACHERS = 10;
