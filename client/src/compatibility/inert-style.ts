import './inert.css';

// Unless it finds this, wicg-inert adds its rules in a style element, which the pages' security policy forbids.
document.head.append(Object.assign(document.createElement('link'), { id: 'inert-style' }));
