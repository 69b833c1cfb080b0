PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:33Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":2,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"10"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0-twin","options":[{"name":"Pick","value":"10"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"tune","openings":"random","pairs":6,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=5,shells=4,opening=alternate,relay=any,capture=both,ending=sweep,series=burn,rounds=1","sandbox":null,"scoring":"game","seed":"tune","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":6,"parameters":[{"max":20.0,"min":0.0,"name":"Pick","start":10.0,"step":2.0,"type":"int"}],"rate":0.4082482904638631}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','157f426d50b65ea41f2f321cc2456c6eaef66307fdc2d5acc35aee9d04a26d12');
INSERT INTO bots VALUES(1,'pick-0-twin','157f426d50b65ea41f2f321cc2456c6eaef66307fdc2d5acc35aee9d04a26d12');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
INSERT INTO decisions VALUES(1,replace('0 1 13 8\n0 1 8 12','\n',char(10)));
INSERT INTO decisions VALUES(2,replace('0 1 12 8\n0 1 12 8','\n',char(10)));
INSERT INTO decisions VALUES(3,replace('0 1 6 10\n0 1 10 6','\n',char(10)));
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,1,0,0,1,'2,1,3,1,3/13/5,1,2,4,1/4 n play 1 0','0,0,0,0,0/24/0,0,0,0,0/16 - over 1 0',8,'normal','{"microseconds":[100,112,67,34,50,44,27,23,22,45,24,44,23,22,44,22,43,22,44,22],"moves":[4,3,2,2,4,1,3,5,1,3,4,5,2,3,1,5,1,1,4,2],"sides":"nsnsnnsssnsnssnsnsns"}');
INSERT INTO games VALUES(2,1,1,0,1,0,'2,1,3,1,3/13/5,1,2,4,1/4 n play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[54,48,24,45,45,49,22,44,22,44,23,22,21,44,22],"moves":[4,2,3,4,4,2,3,3,5,1,3,5,1,3,1],"sides":"nsnsnsnsnsnnnsn"}');
INSERT INTO games VALUES(3,2,1,0,0,1,'8,0,1,2,2/6/1,8,8,3,0/1 s play 1 0','0,0,0,0,0/26/0,0,0,0,0/14 - over 1 0',12,'normal','{"microseconds":[109,53,76,69,49,33,46,25,44,23,45,43,24,43,22,22],"moves":[1,1,2,4,5,4,1,5,2,2,4,5,3,1,5,1],"sides":"ssnnnsnsnsnnsnss"}');
INSERT INTO games VALUES(4,2,1,0,1,0,'8,0,1,2,2/6/1,8,8,3,0/1 s play 1 0','0,0,0,0,0/31/0,0,0,0,0/9 - over 1 0',22,'normal','{"microseconds":[44,42,23,43,22,42,44,37,63,61,64,52,43,25,44],"moves":[1,1,4,2,1,3,3,4,1,2,5,1,3,3,5],"sides":"ssnsnssnssnssns"}');
INSERT INTO games VALUES(5,3,2,0,0,1,'5,1,1,2,2/5/2,9,9,0,2/2 s play 1 0','0,0,0,0,0/10/0,0,0,0,0/30 - over 1 0',-20,'normal','{"microseconds":[41,48,24,45,24,62,25,21,45],"moves":[3,2,1,1,2,1,3,4,1],"sides":"snsnsnssn"}');
INSERT INTO games VALUES(6,3,2,0,1,0,'5,1,1,2,2/5/2,9,9,0,2/2 s play 1 0','0,0,0,0,0/16/0,0,0,0,0/24 - over 1 0',-8,'normal','{"microseconds":[45,45,59,58,59,31,30,46,24,51,4083],"moves":[4,1,2,3,4,1,2,1,1,3,1],"sides":"sssssnnsnsn"}');
INSERT INTO games VALUES(7,4,2,0,0,1,'8,8,1,1,0/5/7,0,0,0,1/9 s play 1 0','0,0,0,0,0/17/0,0,0,0,0/23 - over 1 0',-6,'normal','{"microseconds":[38,37,46,50,31,47,32,38,32,26],"moves":[1,1,1,1,5,1,1,2,4,3],"sides":"snsnnsnsns"}');
INSERT INTO games VALUES(8,4,2,0,1,0,'8,8,1,1,0/5/7,0,0,0,1/9 s play 1 0','0,0,0,0,0/24/0,0,0,0,0/16 - over 1 0',8,'normal','{"microseconds":[26,37,32,32,26,24,23],"moves":[1,1,4,3,4,3,1],"sides":"snsnsns"}');
INSERT INTO games VALUES(9,5,3,0,0,1,'1,0,2,4,0/14/0,1,3,2,1/12 n play 1 0','0,0,0,0,0/17/0,0,0,0,0/23 - over 1 0',-6,'normal','{"microseconds":[53,45,43,39,47,24,44,42,23],"moves":[4,3,4,1,2,2,3,2,5],"sides":"nnnsnsnns"}');
INSERT INTO games VALUES(10,5,3,0,1,0,'1,0,2,4,0/14/0,1,3,2,1/12 n play 1 0','0,0,0,0,0/18/0,0,0,0,0/22 - over 1 0',-4,'normal','{"microseconds":[25,24,37,32,30,34,23,45,22,23],"moves":[4,2,2,4,3,3,1,1,3,5],"sides":"nnsnsnnsns"}');
INSERT INTO games VALUES(11,6,3,0,0,1,'1,9,0,8,1/5/4,2,0,0,1/9 s play 1 0','0,0,0,0,0/26/0,0,0,0,0/14 - over 1 0',12,'normal','{"microseconds":[49,52,25,46,24,54,36,60,31],"moves":[4,4,1,2,4,2,2,1,1],"sides":"snsnsnsns"}');
INSERT INTO games VALUES(12,6,3,0,1,0,'1,9,0,8,1/5/4,2,0,0,1/9 s play 1 0','0,0,0,0,0/21/0,0,0,0,0/19 - over 1 0',2,'normal','{"microseconds":[47,35,58,30,45,23,55,31,48,24,43,42,41,23],"moves":[4,4,2,1,1,4,3,4,4,2,2,3,5,1],"sides":"snsnsnsnsnsssn"}');
COMMIT;
