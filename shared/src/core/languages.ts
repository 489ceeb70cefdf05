/** The languages that Gridhall's own text is in. A puzzle may be in any other. */
export const INTERFACE_LANGUAGES = ['en', 'es'] as const;

export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];
