import './inert-style';
import 'wicg-inert';
